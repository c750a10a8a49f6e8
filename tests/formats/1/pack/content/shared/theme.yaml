format: 1
colours:
  mirrors: {rgb: "#1d3f8f", cmyk: [100, 80, 5, 5]}
