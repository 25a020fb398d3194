"""Emptying the outbox. Each chat has a task of its own, so a slow or limited one holds up no other."""

import asyncio
import logging
from dataclasses import replace

from chat.linking import actions
from chat.models import Channel
from chat.outbox import steps
from chat.outbox.actions import lose_channels
from chat.outbox.pages import PICTURE
from chat.outbox.sorting import sort
from chat.outbox.steps import Step, Verb
from chat.serving.database import DatabaseThread
from chat.serving.service import Fault, Gone, Later, Moved, NoTopic, Pace, Rejected, Service, backoff

logger = logging.getLogger("django.prival")


def lose_chat(chat: str) -> None:
    actions.set_blocked(chat, True)
    lose_channels(Channel.objects.filter(chat=chat))


def _done(step: Step, message_id: str) -> None:
    steps.record(step, message_id)
    steps.note_trouble(step, "")


def _failed(step: Step, fault: Fault) -> None:
    letter = step.letter
    if isinstance(fault, Moved) and step.chat == letter.chat:
        return actions.move_chat(step.chat, fault.chat)
    actions.note_error(str(fault))
    if isinstance(fault, Later):
        if fault.seconds is None:
            steps.note_trouble(step, str(fault))
    elif step.verb is not Verb.SEND:
        steps.record_leftover(step, blanked=False)
    elif isinstance(fault, Gone):
        lose_chat(step.chat)
        steps.give_up(letter)
    elif isinstance(fault, NoTopic) and letter.channel:
        lose_channels([letter.channel])
    else:
        steps.record(step)
    return None


async def _perform(database: DatabaseThread, service: Service, step: Step) -> None:
    try:
        message_id = await service.perform(step)
    except Rejected:
        if step.verb is not Verb.DELETE or step.letter.sent[step.at][2].startswith(PICTURE):
            raise
        # Telegram deletes nothing older than 48 hours, but lets a bot edit its own messages at any age.
        await service.perform(replace(step, verb=Verb.EDIT))
        await database.do(steps.record_leftover, step, blanked=True)
    else:
        await database.do(_done, step, message_id)


async def drain(
    database: DatabaseThread, service: Service, chat: str, pace: Pace, closing: asyncio.Event
) -> None:
    failures, pause = 0, 0.0
    while True:
        try:
            await asyncio.wait_for(closing.wait(), max(pause, pace.wait(), 0.001))
            return
        except TimeoutError:
            pause = 0
        await database.do(sort)  # what has happened meanwhile may have closed a prompt
        step = None
        try:
            if (
                step := await database.do(steps.next_step, chat, service.paper, crowded=pace.is_crowded)
            ) is None:
                return
            await _perform(database, service, step)
            failures = 0
        except Fault as fault:
            assert step
            if isinstance(fault, Later):
                failures += 1
                pause = fault.seconds or backoff(failures)
            await database.do(_failed, step, fault)
        except Exception:
            logger.exception("A message to a chat was given up")
            await database.do(steps.skip_first, chat)
        pace.note()
