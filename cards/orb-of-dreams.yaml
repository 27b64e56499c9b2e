name: Orb of Dreams
type: Artifact
cost: '{3}'
abilities:
- kind: enters
  what:
    kind: filter
    all: [permanent]
  tapped: true
