# Written by "spypress calibrate": how far each printer's backs drift, in mm and degrees.
format: 1
usual: attic
printers:
  attic:
    long-edge:
      right: 1.25
      up: -0.5
      skew: 0.159
