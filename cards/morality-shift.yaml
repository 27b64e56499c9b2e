name: Morality Shift
type: Sorcery
cost: '{5}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: exchange_zones
    zones: [graveyard, library]
  - {kind: shuffle}
