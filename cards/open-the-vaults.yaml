name: Open the Vaults
type: Sorcery
cost: '{4}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [card]
      any: [Artifact, Enchantment]
      zone: graveyard
    to: battlefield
    controller: owner
