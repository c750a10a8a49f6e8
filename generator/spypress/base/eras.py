"""When a night is set. The first is the usual one."""

ERAS = ("cold-war", "modern")
