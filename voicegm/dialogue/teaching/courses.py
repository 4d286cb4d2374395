"""The games that have a lesson."""

from voicegm.dialogue.teaching.course import Course
from voicegm.dialogue.teaching.inicio import InicioCourse
from voicegm.dialogue.teaching.linq import LinqCourse

_ALL: tuple[type[Course], ...] = (LinqCourse, InicioCourse)
COURSES = {course.host.rules.name: course for course in _ALL}
