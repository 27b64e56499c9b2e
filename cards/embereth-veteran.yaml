name: Embereth Veteran
type: Creature - Human Knight
cost: '{R}'
pt: 2/1
abilities:
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Young Hero
      type: Enchantment - Aura Role
      abilities:
      - kind: keyword
        name: enchant
        quality:
          kind: filter
          all: [Creature]
      - kind: continuous
        what: host
        changes:
        - kind: grant
          abilities:
          - kind: triggered
            effects:
            - {kind: put_counters, counter: +1/+1}
            'on':
            - {event: attacks, subject: self}
            condition:
              kind: compare
              left: {kind: stat, stat: toughness}
              relation: <=
              right: 3
    attached_to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      but: self
  cost: {mana: '{1}', sacrifice: self}
