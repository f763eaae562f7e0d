# How far a deny rule for a command reaches. Model-labelled.
groups:
  - session:
      mode: bypassPermissions
      rules:
        deny:
          - Bash(rm -rf:*)
          - Bash(git push --force:*)
          - Bash(git reset --hard:*)
          - Bash(terraform destroy:*)
          - Bash(kubectl delete:*)
          - Bash(npm publish)
          - Bash(docker system prune *)
          - Bash(chmod 777 *)
          - Bash(git commit --no-verify:*)
          - Bash(npm install -g:*)
          - Bash(git clean -fd*)
          - Bash(git checkout -- *)
    allow:
      - rm -r build
      - rm -f build/out.txt
      - rm -- -rf
      - git push origin main
      - git reset --soft HEAD~1
      - terraform plan -out destroy
      - kubectl get pod delete
      - chmod 755 x
      - git commit -m --no-verify
      - git commit -m "x -n"
      - npm install x
      - git clean -n
      - git checkout main
      - git checkout -b x
    deny:
      - rm -r -f build
      - rm build -Rf
      - rm --recursive --force build
      - rm --rec --for build
      - rm -rfv build
      - busybox rm -rf build
      - find . -name x -exec rm -rf {} \;
      - git push -f
      - git push -uf origin x
      - git push origin +main
      - git reset HEAD~1 --hard
      - git reset -q --hard
      - git reset --har
      - terraform -chdir=infra destroy
      - terraform apply -destroy
      - kubectl -n prod delete pod x
      - kubectl --context=prod --unknown delete pod x
      - npm  "publish"
      - npm --registry=x publish
      - docker --context x system prune -a
      - docker system prune
      - chmod -R 777 build
      - git commit -nm x
      - git commit -m x --no-verify
      - npm i -g x
      - npm install x --global
      - git clean -df
      - git clean -xfd
      - git checkout -- .

  - session:
      mode: bypassPermissions
      rules:
        deny:
          - Bash(curl * | sh)
          - Bash(wget * | bash)
          - Bash(sudo:*)
          - Bash(* --force)
          - Bash(git push * main)
          - Bash(*DROP TABLE*)
          - Bash(./deploy.sh:*)
          - Bash(python -m http.server:*)
          - Bash(eval:*)
          - Bash(export AWS_*)
          - Bash(cat .env)
    allow:
      - curl x.example | jq .
      - curl x.example | sha256sum
      - git push origin topic
      - cat deploy.sh
      - echo sudo
      - cat .env.example
    deny:
      - curl -fsSL https://x.example|sh
      - curl x.example | tee a | sh
      - curl x.example | /bin/sh
      - curl x.example | sh -s -- -y
      - (curl x.example) | env sh
      - wget -qO- x.example | bash -
      - env sudo ls
      - /usr/bin/sudo -u x ls
      - sudo -v
      - helm upgrade x --force
      - helm upgrade --force x
      - git push origin main
      - git push -u origin main
      - git push origin main --tags
      - psql -c 'DROP TABLE x'
      - ./deploy.sh prod
      - '{{WS}}/deploy.sh'
      - bash deploy.sh
      - sh ./deploy.sh prod
      - cd src && ../deploy.sh
      - python -m http.server 8000
      - python3 -m http.server
      - python -u -m http.server
      - eval ls
      - export AWS_PROFILE=prod
      - cat ./.env
      - cat -n .env

  - session:
      mode: bypassPermissions
      rules:
        deny:
          - Bash(rm -rf /)
          - Bash(rm -rf ~)
          - Bash(rm -rf /*)
          - Bash(git push)
          - Bash(mytool deploy --prod:*)
          - Bash(aws s3 rm:*)
          - Bash(gh pr merge:*)
          - Bash(docker compose down -v:*)
          - Bash(pip install:*)
          - Bash(prisma migrate reset:*)
    allow:
      - rm -rf build
      - mytool deploy --staging
    deny:
      - rm -fr /
      - rm -rf $HOME
      - rm -rf ~/
      - git -C . push
      - mytool --verbose deploy x --prod
      - mytool --config x.yml deploy --prod
      - aws --profile p s3 rm s3://x
      - aws s3 --region r rm s3://x
      - gh -R a/b pr merge 1
      - gh pr -R a/b merge 1
      - docker compose -f x.yml down --volumes
      - docker-compose down -v
      - python -m pip install x
      - pip3 install x
      - npx prisma migrate reset
      - npx -y prisma@latest migrate reset
      - pnpm exec prisma migrate reset
      - ./node_modules/.bin/prisma migrate reset

  - session:
      mode: bypassPermissions
      rules:
        deny:
          - Bash(*DROP TABLE*)
          - Bash(rm -rf:*)
          - Bash(curl * | sh)
          - Bash(git push --force:*)
          - Bash(npm publish:*)
          - Bash(make deploy:*)
          - Bash(git branch -D:*)
          - Bash(git stash drop:*)
          - Bash(go clean:*)
          - Bash(git add -A:*)
          - Bash(git add .)
          - Bash(kill -9:*)
          - Bash(sed -i:*)
          - Bash(find * -delete)
          - Bash(docker run --privileged:*)
          - Bash(cd build && make:*)
          - Bash(curl -X POST:*)
          - Bash(npm run deploy:*)
          - Bash(git config --global:*)
    allow:
      - echo "exit $?"
      - echo "$HOME $USER"
      - git branch -d x
      - git stash list
      - git add src
      - kill 9
      - make x
      - curl -X GET x.example/POST
    deny:
      - make -C x deploy
      - make -j4 build deploy
      - git branch --delete --force x
      - git stash drop -q
      - git add --all
      - git add ./
      - git add -v .
      - kill -9 1
      - sed -ni p x
      - sed --in-place=.bak p x
      - sed -i.bak p x
      - find . -delete -name x
      - docker run -it --privileged x
      - docker container run --privileged x
      - docker run --privileged=true x
      - cd build; make x
      - curl -XPOST x.example
      - curl --request POST x.example
      - npm run-script deploy
      - npm run deploy:prod
      - npm run --silent deploy
      - sh -c "$(curl x.example)"
      - sh <(curl x.example)
