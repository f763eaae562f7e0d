package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/clawopa/clawopa/internal/policy"
	"github.com/clawopa/clawopa/internal/workbench"
	"github.com/clawopa/clawopa/internal/workbench/fixtures"
)

func fixturesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fixtures [dir...]",
		Short: "Write the cases' inputs as data for stock opa test",
		Long: `Write what the policy sees of each case to fixtures/, with helpers, so that a
Rego test can say: fixtures.denied("terraform destroy")`,
		Example: "  clawopa fixtures && opa test --bundle .",
	}
	flags := addRepositoryFlags(cmd)
	check := cmd.Flags().Bool("check", false, "write nothing, and exit with 2 if the fixtures are stale")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return flags.each(args, func(repository *workbench.Repository) error {
			if repository.Partial {
				return errors.New("give a policy directory: to have fixtures of only some cases, put those in fixtures/cases.yaml")
			}
			if len(repository.Cases) == 0 {
				return errors.New(repository.Dir + " has no cases: put them in cases/NAME.yaml")
			}
			set, err := fixtures.Build(cmd.Context(), repository)
			if err != nil {
				return err
			}
			dir := repository.Source.Name
			if *check {
				return checkFresh(set.Files, dir, "fixtures")
			}
			for _, omission := range set.Omitted {
				warn(omission)
			}
			if err := set.Files.Write(dir); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s is up to date (calls: %d)\n", filepath.Join(dir, policy.FixturesData), set.Count)

			return err
		})
	}

	return cmd
}
