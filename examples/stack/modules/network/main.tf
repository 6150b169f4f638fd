variable "environment" {
  type = string
}

resource "random_integer" "subnet" {
  min     = 1
  max     = 254
  keepers = { environment = var.environment }
}

output "name" {
  value = "${var.environment}-network"
}

output "cidr" {
  value = cidrsubnet("10.0.0.0/8", 8, random_integer.subnet.result)
}
