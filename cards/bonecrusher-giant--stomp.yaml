name: Bonecrusher Giant // Stomp
faces:
- name: Bonecrusher Giant
  type: Creature - Giant
  cost: '{2}{R}'
  pt: 4/3
  abilities:
  - kind: triggered
    effects:
    - kind: deal_damage
      amount: 2
      to: {kind: controller_of, of: other}
    'on':
    - event: becomes_target
      subject: self
      other:
        kind: filter
        all: [spell]
        zone: stack
- name: Stomp
  type: Instant - Adventure
  cost: '{1}{R}'
  abilities:
  - kind: spell
    effects:
    - kind: impose
      ability:
        kind: rule
        rule: damage_cant_be_prevented
        what: {kind: filter}
    - kind: deal_damage
      amount: 2
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [any target]
layout: adventure
