variable "environment" {
  type = string
}

variable "services" {
  description = "The number of replicas of each service."
  type        = map(number)
}

locals {
  folder = abspath("out/${var.environment}")
}

component "network" {
  source = "./modules/network"

  inputs = {
    environment = var.environment
  }
  providers = {
    random = provider.random.main
  }
}

# One instance, and so one state, for each service. The network's name is known in the first plan.
component "service" {
  source   = "./modules/service"
  for_each = var.services

  inputs = {
    name     = each.key
    replicas = each.value
    network  = component.network.name
    folder   = local.folder
  }
  providers = {
    local  = provider.local.files
    random = provider.random.main
  }
}

# Deferred: there is a rule for each port, and the ports are known only once the services exist.
component "firewall" {
  source = "./modules/firewall"

  inputs = {
    cidr   = component.network.cidr
    ports  = { for name, service in component.service : "${name}-${service.port}" => service.port }
    folder = local.folder
  }
  providers = {
    local = provider.local.files
  }
}

output "cidr" {
  type  = string
  value = component.network.cidr
}

output "ports" {
  type  = map(number)
  value = { for name, service in component.service : name => service.port }
}

output "rules" {
  type  = number
  value = component.firewall.rules
}
