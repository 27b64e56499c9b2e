name: Ghostflame Sliver
type: Creature - Sliver
cost: '{B}{R}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Sliver]
  changes:
  - kind: set_colors
    colors: []
