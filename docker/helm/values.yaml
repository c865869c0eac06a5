# Build docker/Dockerfile, and push it where the cluster can pull it.
image: lanekeep-server

# An entry for each server. `public` is the HOST[:PORT] that players use, for the invite in the log.
# `service` is merged into its Service's spec, and `annotations` go on that Service.
servers:
  - public: ""

# A Secret of yours with the entry server.key and, if `password` is true, the entry password.
secret: lanekeep
password: false

# Further settings, such as LANEKEEP_MAX_ROOMS: 500.
env: {}

# How long a pod that is told to go waits for its matches to end. Any that remain are saved.
drainSeconds: 300

storage:
  size: 1Gi
  className: ""

resources:
  requests: { cpu: 250m, memory: 128Mi }
  limits: { memory: 512Mi }
