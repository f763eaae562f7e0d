names: [dev, remote-read, no-destroy, no-leak]

# These only say where the project's code is, which dev runs anyway.
dev_variables: [PYTHONPATH, PYTHONWARNINGS, DJANGO_SETTINGS_MODULE, FLASK_APP, MPLBACKEND]

# What no-destroy asks about, by the catalogue's trait.
destructive:
  force-push: {code: force_push, reason: "rewrites or deletes shared history: push to a new branch, or pull and merge first"}
  hard-reset: {code: hard_reset, reason: "throws away uncommitted work: commit it or use git stash first"}
  git-clean: {code: git_clean, reason: "deletes untracked files for good: list them with git clean -n, or use git stash -u"}
  discards-changes: {code: discard_changes, reason: "throws away uncommitted changes: use git stash, which keeps them"}
  drops-stash: {code: drop_stash, reason: "loses stashed work: apply it, or keep it with git stash branch"}
  drops-branch: {code: drop_branch, reason: "may lose unmerged commits: git branch -d deletes only what is merged"}
  destroys-infrastructure: {code: destroy_infrastructure, reason: "tears down infrastructure: show a plan and let a person apply it"}
  deletes-resources: {code: delete_resources, reason: "deletes live resources: list them or use a dry run, and let a person confirm"}
  drops-data: {code: drop_data, reason: "destroys stored data: take a backup, or write a migration for review"}
  publishes: {code: publish_package, reason: "publishes a release that cannot be taken back: use a dry run, and leave it to the release process"}
piped_download: {code: piped_download, reason: "runs a download unseen: save it to a file and read it first"}
