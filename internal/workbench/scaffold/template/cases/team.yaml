# Calls, and the decisions wanted for them. No command here is ever executed.
version: 1
groups:
  - name: terraform
    session: {mode: default}
    deny:
      - terraform destroy
      - terraform -chdir=infra destroy -auto-approve
    ask:
      - terraform plan -destroy
    allow:
      - grep -rn 'terraform destroy' .
    cases:
      - why: an allow rule does not lift a deny
        command: cd infra && terraform destroy
        session: {rules: {allow: ['Bash(terraform:*)']}}
        want: deny
        code: terraform_destroy
