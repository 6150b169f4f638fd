variable "name" {
  type = string
}

variable "replicas" {
  type = number
}

variable "network" {
  type = string
}

variable "folder" {
  type = string
}

resource "random_integer" "port" {
  min = 8000
  max = 8999
}

resource "local_file" "settings" {
  filename = "${var.folder}/${var.name}.json"
  content = jsonencode({
    network  = var.network
    port     = random_integer.port.result
    replicas = var.replicas
  })
}

output "port" {
  value = random_integer.port.result
}
