variable "name" {
  type = string
}

variable "regions" {
  type = set(string)
}

resource "terraform_data" "server" {
  for_each = var.regions
  input    = "${var.name}.${each.key}.example.com"
}

output "hosts" {
  value = [for server in terraform_data.server : server.output]
}
