variable "web_replicas" {
  description = "How many web servers production has."
  type        = number
  default     = 3
}

deployment "dev" {
  inputs = {
    environment = "dev"
    services    = { web = 1 }
  }
}

deployment "prod" {
  inputs = {
    environment = "prod"
    services    = { web = var.web_replicas, api = 2 }
  }
}
