name: Kismet
type: Enchantment
cost: '{3}{W}'
abilities:
- kind: enters
  what:
    kind: filter
    any: [Artifact, Creature, Land]
    controller: opponents
  tapped: true
