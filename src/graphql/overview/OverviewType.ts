import { Arg, Field, Int, ObjectType } from 'type-graphql';
import { domainsOf } from '../../features/datasets/domainsOf.js';
import { requireDomain } from '../../features/datasets/requireDomain.js';
import type { Replica } from '../../features/live/Replica.js';
import { timelineOf } from '../../features/overview/timelineOf.js';
import { DomainOverviewType } from './DomainOverviewType.js';
import { TimelineType } from './TimelineType.js';

@ObjectType('Overview', {
  description: 'Figures about a log. They count events, whatever their weight or type.',
})
export class OverviewType {
  constructor(private readonly replica: Replica) {}

  @Field(() => Int, { description: 'The events that these figures describe.' })
  eventCount(): number {
    return this.replica.events.size;
  }

  @Field(() => TimelineType, { description: 'Events over time.' })
  timeline(): Promise<TimelineType> {
    return timelineOf(this.replica);
  }

  @Field(() => [DomainOverviewType], { description: 'Every domain: logged, time, attribute and derived.' })
  domains(): DomainOverviewType[] {
    const domains = domainsOf(this.replica.configuration.dataset).values();
    return [...domains].map((domain) => new DomainOverviewType(this.replica, domain));
  }

  @Field(() => DomainOverviewType, { description: 'One domain, of any kind.' })
  domain(@Arg('name', () => String, { description: "The domain's name." }) name: string): DomainOverviewType {
    return new DomainOverviewType(
      this.replica,
      requireDomain(this.replica.configuration.dataset, name, ['name']),
    );
  }
}
