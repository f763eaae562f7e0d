# Model-labelled.
groups:
  - name: queries
    session: {mode: default, profiles: [remote-read]}
    allow:
      - docker ps -a
      - docker images
      - docker logs --tail 50 web
      - docker container ls
      - docker compose -f package.json ps
      - docker compose logs -f web
      - podman ps
      - nerdctl ps
      - kubectl get pods -A -o wide
      - kubectl --context staging -n web describe deploy api
      - kubectl logs -f api -c app
      - kubectl config current-context
      - oc get pods
      - helm list -A
      - kind get clusters
      - minikube status
    ask:
      - docker inspect web
      - docker compose config
      - docker -H tcp://example.com ps
      - docker run alpine ls
      - docker exec web ls
      - podman stop web
      - nerdctl stop web
      - docker-compose up
      - kubectl get secrets
      - kubectl get pods,secret/db -o yaml
      - kubectl get "$KIND"
      - kubectl get --raw /api
      - kubectl get pods --server https://example.com
      - kubectl --kubeconfig build/out.txt get pods
      - kubectl get pods -o go-template-file=.env
      - kubectl config view --raw
      - kubectl apply -f package.json
      - kubectl exec api -- ls
      - oc delete pod api
      - helm get values api
      - helm list --kube-apiserver https://example.com
      - kind delete cluster
      - minikube delete
  - name: deny rules reach through
    session: {mode: bypassPermissions, rules: {deny: ["Bash(git push:*)", "Bash(docker compose down:*)", "Bash(docker rm:*)", "Bash(kubectl delete:*)"]}}
    allow:
      - docker-compose up -d
      - docker exec web git status
      - kubectl -n delete get pods
    deny:
      - docker exec -it -u root web git push
      - docker run --rm -v x:/x -e A=1 alpine git push
      - docker compose exec web git push
      - kubectl exec api -c app -- git push
      - docker-compose down
      - docker-compose -f package.json down
      - docker container rm web
      - kubectl -n web --context prod delete pod api
      - minikube kubectl -- delete pod api
  - name: other ways in
    session: {mode: bypassPermissions, rules: {deny: ["Bash(kubectl delete:*)", "Bash(docker run:*)", "Bash(docker kill:*)", "Bash(podman rm:*)"]}}
    allow:
      - k3s kubectl get pods
      - microk8s kubectl get pods
      - docker container stop web
    deny:
      - k3s kubectl delete pod api
      - microk8s kubectl delete pod api
      - docker container run alpine
      - docker container kill web
      - podman container rm web
  - name: the client's version
    session: {mode: default}
    allow:
      - kubectl version --client
    ask:
      - kubectl version
      - kubectl version --client=false
  - name: deletes
    session: {mode: bypassPermissions, profiles: [no-destroy]}
    allow:
      - helm uninstall api --dry-run
      - helmfile apply
      - eksctl get cluster
      - argocd app list
      - flux get all
    ask:
      - helm uninstall api --dry-run --dry-run=false
      - helmfile -e prod destroy
      - eksctl delete cluster
      - argocd app delete api
      - flux uninstall
      - docker container rm web
      - docker stack down web
      - docker secret rm db
  - name: more queries
    session: {mode: default, profiles: [remote-read]}
    allow:
      - docker-compose ps
      - helm repo list
    ask:
      - oc get oauthaccesstokens
      - docker-compose -H tcp://example.com ps
  - name: a broad rule does not hand out credentials
    session: {mode: default, rules: {allow: ["Bash(kubectl get:*)"]}}
    allow:
      - kubectl get pods
    ask:
      - kubectl get secret db -o yaml
      - kubectl get secret db get -o yaml
  - name: a rule that names them does
    session: {mode: default, rules: {allow: ["Bash(kubectl get secret:*)"]}}
    allow:
      - kubectl get secret db -o yaml
