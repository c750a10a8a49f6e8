format: 1
paper: letter
