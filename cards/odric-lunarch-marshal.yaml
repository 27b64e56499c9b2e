name: Odric, Lunarch Marshal
type: Legendary Creature - Human Soldier
cost: '{3}{W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, first strike]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [first strike]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, flying]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [flying]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, deathtouch]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [deathtouch]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, double strike]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [double strike]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, haste]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [haste]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, hexproof]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [hexproof]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, indestructible]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [indestructible]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, lifelink]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [lifelink]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, menace]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [menace]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, reach]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [reach]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, skulk]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [skulk]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, trample]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [trample]
  - kind: if
    condition:
      kind: exists
      of:
        kind: filter
        all: [Creature, vigilance]
        controller: you
    effects:
    - kind: apply
      what:
        kind: filter
        all: [Creature]
        controller: you
      changes:
      - kind: grant
        keywords: [vigilance]
  'on':
  - {event: step, step: begin_combat}
