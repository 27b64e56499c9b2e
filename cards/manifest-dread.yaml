name: Manifest Dread
type: Sorcery
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - {kind: manifest_dread}
