name: Croaking Counterpart
type: Sorcery
cost: '{1}{G}{U}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    copy_of: {kind: target}
    exceptions:
    - kind: set_types
      types: [Frog]
    - kind: set_colors
      colors: [green]
    - {kind: set_size, power: 1, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [Frog]
- kind: keyword
  name: flashback
  cost: {mana: '{3}{G}{U}'}
