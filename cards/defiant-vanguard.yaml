name: Defiant Vanguard
type: Creature - Human Rebel
cost: '{2}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: destroy
        what:
          kind: together
          of:
          - self
          - kind: filter
            all: [Creature]
            was_blocked_by: self
      'on':
      - {event: step, step: end_combat}
  'on':
  - {event: blocks, subject: self, per: subject}
- kind: activated
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Rebel, permanent, card]
      bounds:
      - {stat: mana_value, relation: <=, amount: 4}
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: battlefield}
  - {kind: shuffle}
  cost: {mana: '{5}', tap: true}
