pitch: One Spy, one Handler, three Acts and no preparation.
other-agents: Make up someone else
draw: The villain
draw-again: Draw another villain
secrets: For the Handler alone. Ask the Spy to look away.
villain: Or choose the villain
scheme: And the scheme
as-drawn: As drawn
target: Succeeding on {target}+
rules:
  one_success: With one success the Spy
  setback_complications: Complications that bring a Setback
  setback_boxes: Setback boxes
  act_clears: A new Act clears
  recovery_costs_asset: Recovery costs an Asset
  assets: Assets
  resolve_boxes: Resolve boxes
choices:
  one_success: {succeeds: Still does it, fails: Falls short}
  act_clears: {one: One Setback, all: Every Setback}
hints:
  motivation-count: pick from these, or type your own
