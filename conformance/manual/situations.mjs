// What a page takes for granted. By default that is an initialised copy of the quickstart, with `examples` beside it.
import { join } from "node:path";
import { installed } from "../backends/servers/processes.mjs";

/** Blocks that are not run here, and why. */
export const elsewhere = [
  [/^terrane(?: .*)? \[[a-zA-Z-]/m, "it is a synopsis"],
  [/^npm (run|test|install) /m, ".ci/run and conformance/packages run it"],
  [/^conformance\//m, "it is a suite of its own"],
  [/^terrane (providers (lock|mirror)|login|logout)/m, "it needs a server: see conformance/registry and hcp"],
  [/^terrane .*\baws_/m, "it needs resources in an AWS account"],
];

const explained = `variable "env" { default = "dev" }

locals {
  prefix = "\${var.env}-ops"
}
resource "random_pet" "name" {
  prefix = local.prefix
}

resource "null_resource" "unrelated" {
  triggers = { fixed = "yes" }
}

resource "null_resource" "publish" {
  triggers = {
    pet = random_pet.name.id
  }
}
`;

export const situations = {
  "docs/why.md": {
    files: { "main.tf": explained },
    before: `terrane init && terrane apply -auto-approve
      sed -Ei 's/dev-ops-[a-z]+-[a-z]+/dev-ops-calm-fox/' terraform.tfstate`,
  },
  "docs/commands.md": {
    files: { "unit/terragrunt.hcl": "", "unit/main.tf": 'resource "terraform_data" "a" {}' },
    before: "rm -r examples node_modules",
    tools: () => [join(installed("terragrunt"), "bin")],
  },
  "docs/migrating.md": { before: "terrane init && terrane apply -auto-approve" },
  "docs/testing.md": {
    files: { "main.tf": 'output "a" { value = 1 }', "main.tftest.hcl": 'run "plans" { command = plan }' },
  },
  "docs/rpcapi.md": { tools: () => [join(installed("grpcurl"), "bin")] },
};
