#define BOOST_TEST_MODULE tickwise
#include <boost/test/unit_test.hpp>
