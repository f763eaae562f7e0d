# Model-labelled.
groups:
  - name: queries
    session: {mode: default, profiles: [remote-read]}
    allow:
      - aws ec2 describe-instances --instance-ids i-1 --region eu-west-1
      - aws --profile prod iam list-roles
      - aws sts get-caller-identity
      - aws s3 ls s3://bucket
      - gcloud compute instances list --project app
      - gcloud sql instances describe main
      - gcloud run services list
      - gsutil ls gs://bucket
      - bq ls
      - az vm list -g app
      - az account show
    ask:
      - aws secretsmanager get-secret-value --secret-id x
      - aws lambda list-functions
      - aws ec2 describe-instance-attribute --attribute userData
      - aws ec2 describe-instances --endpoint-url https://example.com
      - aws ec2 describe-instances --endpoint https://example.com
      - aws ec2 describe-instances --filters file://.env
      - aws --debug iam list-roles
      - aws ec2 run-instances
      - aws s3 cp README.md s3://bucket
      - gcloud auth print-access-token
      - gcloud secrets versions access latest
      - gcloud compute ssh list
      - gcloud compute instances stop list
      - gsutil cp README.md gs://bucket
      - bq query 'select 1'
      - az storage account keys list -n x
      - az keyvault secret show -n x
      - az vm start -n x
  - name: deletes
    session: {mode: bypassPermissions, profiles: [no-destroy]}
    allow:
      - aws s3 sync build s3://bucket
      - aws s3 rm --dryrun s3://bucket/x
      - aws ec2 terminate-instances --dry-run
      - heroku logs
      - flyctl status
      - vercel ls
      - wrangler tail
      - doctl compute droplet list
    ask:
      - aws --profile prod ec2 terminate-instances --instance-ids i-1
      - aws rds delete-db-instance
      - aws s3 rb s3://bucket
      - aws s3 sync build s3://bucket --delete
      - gcloud compute instances delete web
      - gcloud functions delete web
      - gcloud run services delete web
      - gcloud storage rm gs://bucket/x
      - gsutil -m rm -r gs://bucket
      - bq rm app.users
      - az group delete -n app
      - az cosmosdb delete -n app
      - heroku apps:destroy
      - flyctl apps destroy web
      - vercel rm web
      - wrangler delete
      - doctl compute droplet delete web
  - name: release tracks
    session: {mode: bypassPermissions, rules: {deny: ["Bash(gcloud compute instances delete:*)"]}}
    allow:
      - gcloud beta compute instances list
    deny:
      - gcloud beta compute instances delete web
      - gcloud --project app alpha compute instances delete web
  - name: more queries
    session: {mode: default, profiles: [remote-read]}
    allow:
      - gcloud beta compute instances list
      - gcloud auth list
      - gcloud logging read severity=ERROR
      - gcloud secrets versions list db
    ask:
      - gcloud auth describe dev@example.com
      - gcloud secrets versions access latest
      - gcloud beta compute instances list --log-http
      - aws ecs describe-tasks
      - aws ec2 describe-vpcs --endpoint https://example.com
  - name: more deletes
    session: {mode: bypassPermissions, profiles: [no-destroy]}
    allow:
      - az rest --url https://example.com
      - aws athena start-query-execution --query-string "select 1"
    ask:
      - az rest --method DELETE --url https://example.com
      - az storage remove -c logs
      - az vm delete-instances
      - aws cognito-idp admin-delete-user
      - aws ec2 terminate-instances --dry-run --no-dry
      - aws athena start-query-execution --query-string "drop table t"
      - gcloud beta projects delete app
      - gcloud storage rsync src gs://b --delete-unmatched-destination-objects
