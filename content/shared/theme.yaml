# Colours by token, and fonts by role. CMYK values are percentages.
format: 1
colours:
  ink: {rgb: "#16130f", cmyk: [0, 0, 0, 100]}
  grey: {rgb: "#6a645b", cmyk: [0, 0, 0, 70]}
  rule: {rgb: "#b9b1a3", cmyk: [0, 0, 0, 35]}
  tint: {rgb: "#f1ece2", cmyk: [4, 5, 11, 0]}
  # For faces. Each is light enough for black features to read on it, on a mono printer too.
  brown-skin: {rgb: "#e0c6a6", cmyk: [11, 22, 36, 0]}
  dark-skin: {rgb: "#bb9069", cmyk: [22, 42, 60, 6]}
  mirrors: {rgb: "#c8321e", cmyk: [10, 92, 100, 3]}
  superspy: {rgb: "#0d6b73", cmyk: [88, 35, 45, 22]}
fonts:
  head: RobotoCondensed-ExtraBold.ttf
  label: RobotoCondensed-Medium.ttf
  text: SourceSerif4-Regular.ttf
  # Saver ink sets these two in place of head and label, and of text.
  label-saver: RobotoCondensed-Regular.ttf
  text-saver: SourceSerif4-Light.ttf
  text-italic: SourceSerif4-Italic.ttf
  text-bold: SourceSerif4-Bold.ttf
  entry: LiberationMono-Regular.ttf
  # Only zines use these four.
  text-bold-italic: SourceSerif4-BoldItalic.ttf
  entry-italic: LiberationMono-Italic.ttf
  entry-bold: LiberationMono-Bold.ttf
  entry-bold-italic: LiberationMono-BoldItalic.ttf
  stamp: SairaStencilOne-Regular.ttf
  signs: NotoSansSymbols-Bold.ttf
  shapes: NotoSansSymbols2-Regular.ttf
