# Banknote green, dark enough for small text on white.
format: 1
colours: {mirrors: {rgb: "#1f6b3a"}}
