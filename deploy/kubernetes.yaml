# Push the image, put its name below, and create the secret first:
# kubectl create secret generic meander --from-literal=DATABASE_URL=… --from-literal=MEANDER_ADMIN_KEY=…
# kubectl apply --filename deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: meander
spec:
  replicas: 2
  selector:
    matchLabels: { app: meander }
  template:
    metadata:
      labels: { app: meander }
    spec:
      automountServiceAccountToken: false
      # An import that is committing gets a minute to end.
      terminationGracePeriodSeconds: 80
      containers:
        - name: meander
          image: meander
          envFrom:
            - secretRef: { name: meander }
          ports:
            - { name: http, containerPort: 4000 }
          resources:
            requests: { cpu: 1, memory: 4Gi }
            limits: { memory: 4Gi }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 5
          lifecycle:
            # Requests still come until every node has learned that the pod is going.
            preStop:
              exec: { command: [sleep, '5'] }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
          volumeMounts:
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: scratch, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: meander
spec:
  selector: { app: meander }
  ports:
    - { port: 80, targetPort: http }
