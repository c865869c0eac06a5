# From the project's root: docker compose -f docker/compose.yaml up -d
name: lanekeep
services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: lanekeep-server
    ports:
      - "7777:7777/udp"
    environment:
      LANEKEEP_PUBLIC:
      LANEKEEP_PASSWORD:
    env_file:
      - path: .env
        required: false
    volumes:
      - state:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local
volumes:
  state:
