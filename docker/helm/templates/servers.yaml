{{- /* A room lives in one process, so each server is a StatefulSet of one behind its own Service. */}}
{{- range $index, $server := .Values.servers }}
{{- $name := printf "%s-%d" $.Release.Name $index }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  annotations: {{ toJson (default dict $server.annotations) }}
spec:
  {{- /* Local keeps the players' addresses, on which limits and bans depend. */}}
  {{- $spec := mergeOverwrite (dict "type" "LoadBalancer" "externalTrafficPolicy" "Local") (default dict $server.service) }}
  {{- toYaml $spec | nindent 2 }}
  # A server that is draining, or cannot save, must still hear the players that it has.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: lanekeep
    app.kubernetes.io/instance: {{ $name }}
  ports:
    - { name: game, protocol: UDP, port: 7777, targetPort: game }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
spec:
  replicas: 1
  serviceName: {{ $name }}
  selector:
    matchLabels:
      app.kubernetes.io/name: lanekeep
      app.kubernetes.io/instance: {{ $name }}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: lanekeep
        app.kubernetes.io/instance: {{ $name }}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # They would be LANEKEEP_ variables, which the server would refuse as unknown settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: {{ $.Values.drainSeconds }}
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: server
          image: {{ $.Values.image | quote }}
          env:
            - { name: LANEKEEP_HTTP, value: "0.0.0.0:8080" }
            - { name: LANEKEEP_LOG_FORMAT, value: json }
            - { name: LANEKEEP_KEY_FILE, value: /secret/server.key }
            {{- with $server.public }}
            - { name: LANEKEEP_PUBLIC, value: {{ quote . }} }
            {{- end }}
            {{- if $.Values.password }}
            - { name: LANEKEEP_PASSWORD_FILE, value: /secret/password }
            {{- end }}
            {{- range $variable, $value := $.Values.env }}
            - { name: {{ quote $variable }}, value: {{ quote $value }} }
            {{- end }}
          ports:
            - { name: game, protocol: UDP, containerPort: 7777 }
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 3
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 3
          lifecycle:
            preStop:
              exec:
                command: [/usr/bin/lanekeep-server, admin, drain, --wait]
          resources: {{ toJson $.Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: state, mountPath: /data }
            - { name: secret, mountPath: /secret, readOnly: true }
      volumes:
        - name: secret
          secret: { secretName: {{ $.Values.secret | quote }}, defaultMode: 0440 }
  volumeClaimTemplates:
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $.Values.storage.className }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ $.Values.storage.size }}
{{- end }}
