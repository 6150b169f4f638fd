resource "tls_private_key" "root" {
  algorithm = "ED25519"
}

resource "tls_self_signed_cert" "root" {
  private_key_pem       = tls_private_key.root.private_key_pem
  is_ca_certificate     = true
  validity_period_hours = 87600
  allowed_uses          = ["cert_signing"]

  subject {
    common_name = "Example CA"
  }
}

output "authority" {
  sensitive = true
  value     = { key = tls_private_key.root.private_key_pem, certificate = tls_self_signed_cert.root.cert_pem }
}
