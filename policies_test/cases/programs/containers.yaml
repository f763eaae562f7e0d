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
