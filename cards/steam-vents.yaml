name: Steam Vents
type: Land - Island Mountain
abilities:
- kind: enters
  tapped: true
  unless: {life: 2}
