id: shock-in-response-to-giant-growth
title: Shock in response to Giant Growth kills the Bears
why: >-
  Each caster keeps priority and must pass it. The check after Shock resolves removes the Bears while Giant
  Growth still waits, and it then has no target.
rules: [704.5g, 704.3, 608.2b, 117.3c]
claims: [sbe.growth-shock, sbe.caster-keeps-priority, sbe.no-stack, faq.timing]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - expect: {priority: alice}
  - cast: Shock
    targets: [Grizzly Bears]
  - expect: {priority: bob}
  - resolve: top
  - expect: {objects: {Grizzly Bears: {zone: graveyard}}, stack: [Giant Growth], priority: alice}
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Giant Growth: {zone: graveyard}}
  stack: []
