// The style sheet and the script that go inside every page.
#pragma once

extern const char amz_page_style[];
extern const char amz_page_script[];
