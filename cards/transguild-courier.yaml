name: Transguild Courier
type: Artifact Creature - Golem
cost: '{4}'
pt: 3/3
abilities:
- kind: continuous
  changes:
  - kind: set_colors
    colors: [white, blue, black, red, green]
  defining: true
