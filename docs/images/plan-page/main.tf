variable "release" {
  type    = string
  default = "2.4.0"
}

variable "db_password_length" {
  type    = number
  default = 24
}

variable "tenants" {
  type    = set(string)
  default = ["acme", "globex"]
}

module "ca" {
  source = "./modules/ca"
}

resource "random_password" "database" {
  length = var.db_password_length
}

resource "random_uuid" "tenant" {
  for_each = var.tenants
}

module "api" {
  source   = "./modules/service"
  name     = "api"
  ca       = module.ca.authority
  release  = var.release
  settings = { DATABASE_PASSWORD = random_password.database.result }
}

resource "terraform_data" "routes" {
  input = {
    upstream = module.api.deployment
    tenants  = keys(random_uuid.tenant)
  }
}

output "release" {
  value = var.release
}
