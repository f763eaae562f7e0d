package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/moby/sys/atomicwriter"
	"github.com/spf13/cobra"

	"github.com/clawopa/clawopa/internal/bundle"
	"github.com/clawopa/clawopa/internal/policy"
	"github.com/clawopa/clawopa/internal/safetext"
	"github.com/clawopa/clawopa/internal/workbench"
)

func bundleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "bundle", Short: "Build, verify and inspect OPA bundles", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(bundleBuildCommand(), bundleVerifyCommand(), bundleInspectCommand())

	return cmd
}

func bundleBuildCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "build [POLICY...]",
		Short:   "Pack policy directories with the built-in policy",
		Long:    "Compile policy directories, and pack them with the built-in policy as a bundle that clawopa and stock OPA both load.",
		Example: "  clawopa bundle build policies --revision v12 --signing-key private.pem -o acme.tar.gz",
	}
	output := cmd.Flags().StringP("output", "o", "bundle.tar.gz", "write the bundle to `file`")
	revision := cmd.Flags().StringP("revision", "r", "", "the manifest's `revision` (default a digest of the content)")
	keyFile := cmd.Flags().String("signing-key", "", "sign with the RSA or ECDSA private key in a PEM `file`")

	cmd.RunE = func(cmd *cobra.Command, names []string) (err error) {
		var key *bundle.SigningKey
		if cmd.Flags().Changed("signing-key") {
			if key, err = bundle.ReadSigningKey(*keyFile); err != nil {
				return err
			}
		}
		sources := make([]policy.Source, len(names))
		for i, name := range names {
			if sources[i], err = readToPack(name); err != nil {
				return err
			}
		}
		content, err := policy.Build(*revision, sources...)
		if err != nil {
			return err
		}
		packed, err := bundle.Pack(content, key)
		if err != nil {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(*output), 0o755); err != nil {
			return err
		}
		if err := atomicwriter.WriteFile(*output, packed, 0o644); err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s: revision %s, %s.\n", *output, safetext.Line(content.Manifest.Revision), signedWord(key != nil))

		return err
	}

	return cmd
}

func readToPack(name string) (policy.Source, error) {
	source, err := policy.Read(workbench.PolicyDir(name))
	if err == nil && len(source.Files) == 0 {
		err = fmt.Errorf("policy %s holds no Rego and no data", name)
	}
	beside := filepath.Join(name, "settings.json")
	if _, absent := os.Stat(beside); absent == nil {
		warn(beside + " is not packed, as a bundle holds only Rego and data: ship it as managed settings")
	}

	return source, err
}

func signedWord(signed bool) string {
	if signed {
		return "signed"
	}

	return "not signed"
}

func bundleVerifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify BUNDLE",
		Short: "Check a bundle's signature, and that it compiles",
		Args:  cobra.ExactArgs(1),
	}
	keyFile := cmd.Flags().String("verification-key", "", "require a signature by a public key in a PEM `file`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, err := policy.Read(args[0])
		if err != nil {
			return err
		}
		signature := "is not signed"
		if cmd.Flags().Changed("verification-key") {
			keys, err := bundle.ReadKeys(*keyFile)
			if err != nil {
				return err
			}
			if err := source.Verify(keys); err != nil {
				return err
			}
			signature = "is signed by a key in " + *keyFile
		} else if source.Archive.Signed() {
			return fmt.Errorf("%s is signed: give --verification-key", args[0])
		}
		source.MayLoosen = true
		if _, err := policy.Load(source); err != nil {
			return err
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s compiles, and %s.\n", args[0], signature)

		return err
	}

	return cmd
}

func bundleInspectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect BUNDLE",
		Short: "Print a bundle's revision, packages and data",
		Args:  cobra.ExactArgs(1),
	}
	output := outputFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source, err := policy.Read(args[0])
		if err != nil {
			return err
		}
		description, err := policy.Describe(source)
		if err != nil {
			return err
		}
		if output.value == "json" {
			return writeJSON(cmd.OutOrStdout(), description)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), bundleText(description))

		return err
	}

	return cmd
}

func bundleText(d policy.Description) string {
	var text strings.Builder
	row := func(label, value string) {
		fmt.Fprintf(&text, "%-10s %s\n", label, safetext.Line(cmp.Or(value, "none")))
	}
	row("revision", d.Revision)
	row("signature", signedWord(d.Signed))
	row("built-in", d.Builtin)
	row("roots", strings.Join(d.Roots, ", "))
	row("data", strings.Join(d.Data, ", "))
	for _, name := range slices.Sorted(maps.Keys(d.Packages)) {
		row("package", name+" ("+strings.Join(d.Packages[name], ", ")+")")
	}

	return text.String()
}
