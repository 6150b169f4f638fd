variable "name" {}
variable "ca" {}
variable "release" {}
variable "settings" {}

resource "tls_private_key" "server" {
  algorithm = "ED25519"
}

resource "tls_cert_request" "server" {
  private_key_pem = tls_private_key.server.private_key_pem
  dns_names       = ["${var.name}.example.com"]
}

resource "tls_locally_signed_cert" "server" {
  cert_request_pem      = tls_cert_request.server.cert_request_pem
  ca_private_key_pem    = var.ca.key
  ca_cert_pem           = var.ca.certificate
  validity_period_hours = 2160
  allowed_uses          = ["server_auth"]
}

resource "local_sensitive_file" "env" {
  filename = "out/${var.name}.env"
  content  = join("\n", [for name, value in var.settings : "${name}=${value}"])
}

resource "terraform_data" "deployment" {
  input = {
    image       = "registry.example.com/${var.name}:${var.release}"
    environment = local_sensitive_file.env.id
    certificate = tls_locally_signed_cert.server.id
  }
}

resource "null_resource" "restart" {
  triggers = { environment = local_sensitive_file.env.id }
}

output "deployment" {
  value = terraform_data.deployment.id
}
