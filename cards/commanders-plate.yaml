name: Commander's Plate
type: Artifact - Equipment
cost: '{1}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 3, toughness: 3}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [protection from white]
  condition:
    kind: all_of
    of:
    - kind: exists
      of:
        kind: filter
        all: [commander]
        owner: you
        either:
        - {kind: filter}
        - {kind: filter, zone: hand}
        - {kind: filter, zone: graveyard}
        - {kind: filter, zone: exile}
        - {kind: filter, zone: command}
        - {kind: filter, zone: library}
        - {kind: filter, zone: stack}
    - kind: not
      of: {kind: in_identity, color: white}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [protection from blue]
  condition:
    kind: all_of
    of:
    - kind: exists
      of:
        kind: filter
        all: [commander]
        owner: you
        either:
        - {kind: filter}
        - {kind: filter, zone: hand}
        - {kind: filter, zone: graveyard}
        - {kind: filter, zone: exile}
        - {kind: filter, zone: command}
        - {kind: filter, zone: library}
        - {kind: filter, zone: stack}
    - kind: not
      of: {kind: in_identity, color: blue}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [protection from black]
  condition:
    kind: all_of
    of:
    - kind: exists
      of:
        kind: filter
        all: [commander]
        owner: you
        either:
        - {kind: filter}
        - {kind: filter, zone: hand}
        - {kind: filter, zone: graveyard}
        - {kind: filter, zone: exile}
        - {kind: filter, zone: command}
        - {kind: filter, zone: library}
        - {kind: filter, zone: stack}
    - kind: not
      of: {kind: in_identity, color: black}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [protection from red]
  condition:
    kind: all_of
    of:
    - kind: exists
      of:
        kind: filter
        all: [commander]
        owner: you
        either:
        - {kind: filter}
        - {kind: filter, zone: hand}
        - {kind: filter, zone: graveyard}
        - {kind: filter, zone: exile}
        - {kind: filter, zone: command}
        - {kind: filter, zone: library}
        - {kind: filter, zone: stack}
    - kind: not
      of: {kind: in_identity, color: red}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [protection from green]
  condition:
    kind: all_of
    of:
    - kind: exists
      of:
        kind: filter
        all: [commander]
        owner: you
        either:
        - {kind: filter}
        - {kind: filter, zone: hand}
        - {kind: filter, zone: graveyard}
        - {kind: filter, zone: exile}
        - {kind: filter, zone: command}
        - {kind: filter, zone: library}
        - {kind: filter, zone: stack}
    - kind: not
      of: {kind: in_identity, color: green}
- kind: keyword
  name: equip
  cost: {mana: '{3}'}
  quality:
    kind: filter
    all: [commander, Creature]
    controller: you
- kind: keyword
  name: equip
  cost: {mana: '{5}'}
