// The files of web/, which web/embed.sh turns into C when the project is built.
#pragma once

// The markup has a place for each of the others.
extern const unsigned char amz_page_markup[], amz_page_style[], amz_page_script[];
