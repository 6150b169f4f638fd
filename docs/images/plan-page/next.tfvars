release            = "2.5.0"
db_password_length = 32
tenants            = ["acme", "initech", "umbrella"]
