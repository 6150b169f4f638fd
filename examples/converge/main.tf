# Each stage is keyed by ids that exist only once the stage before it has been applied, so no single plan can cover
# them. One command builds them all:
#
#   terrane apply -converge -auto-approve

resource "terraform_data" "account" {
  count = 2
}

resource "terraform_data" "network" {
  for_each = toset(terraform_data.account[*].id)
  input    = "network of account ${each.key}"
}

resource "terraform_data" "cluster" {
  for_each = { for network in terraform_data.network : network.id => network }
  input    = "cluster in the ${each.value.output}"
}

resource "terraform_data" "service" {
  for_each = { for cluster in terraform_data.cluster : cluster.id => cluster }
  input    = "service on the ${each.value.output}"
}

output "services" {
  value = [for service in terraform_data.service : service.output]
}
