variable "cidr" {
  type = string
}

variable "ports" {
  type = map(number)
}

variable "folder" {
  type = string
}

resource "local_file" "rule" {
  for_each = var.ports

  filename = "${var.folder}/${each.key}.rule"
  content  = "allow ${each.value} from ${var.cidr}\n"
}

output "rules" {
  value = length(local_file.rule)
}
