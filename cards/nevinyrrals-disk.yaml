name: Nevinyrral's Disk
type: Artifact
cost: '{4}'
abilities:
- {kind: enters, tapped: true}
- kind: activated
  effects:
  - kind: destroy
    what:
      kind: filter
      any: [Artifact, Creature, Enchantment]
  cost: {mana: '{1}', tap: true}
