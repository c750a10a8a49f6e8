# The longer a crew stays inside, the worse every roll.
format: 1
time: penalty
